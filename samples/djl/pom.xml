<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sheaf</groupId>
    <artifactId>sheaf-samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sheaf-sample-djl</artifactId>
  <description>Trains a network on the digits with DJL and PyTorch</description>

  <properties>
    <run.jvm>${djl.offline}</run.jvm>
    <argLine>${djl.offline} -Ddjl.platform=${djl.platform}</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-djl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-engine</artifactId>
      <version>${djl.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-jni</artifactId>
      <version>${pytorch.version}-${djl.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-native-cpu</artifactId>
      <version>${pytorch.version}</version>
      <classifier>${djl.platform}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sheaf</groupId>
      <artifactId>sheaf-sample-digits</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>run</id>
      <activation>
        <property>
          <name>run</name>
          <value>djl</value>
        </property>
      </activation>
      <properties>
        <run.phase>package</run.phase>
        <run.main>dev.sheaf.samples.djl.TrainDigits</run.main>
      </properties>
    </profile>
  </profiles>
</project>
