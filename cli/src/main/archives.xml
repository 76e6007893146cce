<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archives</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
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
  </fileSets>
</assembly>
