<?xml version="1.0" encoding="UTF-8"?>
<!-- It has no parent, so that it manages Sheaf's versions and nothing else. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.sheaf</groupId>
  <artifactId>sheaf-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>The versions of Sheaf's modules</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-parquet</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-onnx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-djl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sheaf</groupId>
        <artifactId>sheaf-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
