<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.candor</groupId>
    <artifactId>candor</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>release</artifactId>
  <packaging>pom</packaging>
  <description>An archive that runs from any folder, with only a Java runtime.</description>

  <dependencies>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>local-servers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>planner-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>author-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>critic-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>answerer-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>evidence-sink</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>gateway</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>candor-${project.version}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>archive.xml</descriptor>
              </descriptors>
              <tarLongFileMode>posix</tarLongFileMode>
              <overrideUid>0</overrideUid>
              <overrideGid>0</overrideGid>
              <overrideUserName>root</overrideUserName>
              <overrideGroupName>root</overrideGroupName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
