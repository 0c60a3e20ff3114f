<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sheaf-sample-tokens</artifactId>
  <description>Shows the padding saved by batches of rows of similar length</description>

  <profiles>
    <profile>
      <id>run</id>
      <activation>
        <property>
          <name>run</name>
          <value>tokens</value>
        </property>
      </activation>
      <properties>
        <run.phase>package</run.phase>
        <run.main>dev.sheaf.samples.tokens.Padding</run.main>
      </properties>
    </profile>
  </profiles>
</project>
