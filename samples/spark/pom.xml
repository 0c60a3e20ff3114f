<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sheaf-sample-spark</artifactId>
  <description>Makes, queries and scores a dataset in Spark</description>

  <dependencies>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-spark</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- A job for spark-submit has this in provided scope. -->
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.apache.logging.log4j</groupId>
          <artifactId>log4j-slf4j2-impl</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>run</id>
      <activation>
        <property>
          <name>run</name>
          <value>spark</value>
        </property>
      </activation>
      <properties>
        <run.phase>package</run.phase>
        <run.main>dev.sheaf.samples.spark.Vibrations</run.main>
        <run.jvm>${spark.jvm}</run.jvm>
      </properties>
    </profile>
  </profiles>
</project>
