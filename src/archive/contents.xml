<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <!-- Modes and line ends are stated, so that the archive is the same wherever it is built. -->
  <files>
    <file>
      <source>${installation}/vantage</source>
      <fileMode>0755</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>${installation}/vantage.cmd</source>
      <fileMode>0644</fileMode>
      <lineEnding>crlf</lineEnding>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${installation}</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>vantage</exclude>
        <exclude>vantage.cmd</exclude>
        <exclude>vantage.jsa</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/deploy</directory>
      <outputDirectory>deploy</outputDirectory>
      <excludes>
        <exclude>.env</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
