<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hindo</groupId>
    <artifactId>hindo-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hindo-run</artifactId>
  <description>What a run is: its spec, the driver, completeness, ranking and the run folder.</description>

  <dependencies>
    <dependency>
      <groupId>hindo</groupId>
      <artifactId>hindo-core</artifactId>
    </dependency>
    <dependency>
      <groupId>hindo</groupId>
      <artifactId>hindo-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../athena-sql</directory>
        <targetPath>athena-sql</targetPath>
      </resource>
    </resources>
  </build>
</project>
