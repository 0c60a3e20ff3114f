<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sheaf-sample-clicks</artifactId>
  <description>From a click log to the inputs of a recommendation model</description>

  <profiles>
    <profile>
      <id>run</id>
      <activation>
        <property>
          <name>run</name>
          <value>clicks</value>
        </property>
      </activation>
      <properties>
        <run.phase>package</run.phase>
        <run.main>dev.sheaf.samples.clicks.Clicks</run.main>
      </properties>
    </profile>
  </profiles>
</project>
