<?xml version="1.0" encoding="UTF-8"?>
<!-- Hindo with a Java runtime of its own, for the platform of the build. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>with-runtime</id>
  <baseDirectory>hindo-${project.version}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>target/hindo</directory>
      <outputDirectory/>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>bin/**</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>target/hindo/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>target/runtime</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
