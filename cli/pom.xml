<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.candor</groupId>
    <artifactId>candor</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cli</artifactId>
  <description>The candor command.</description>

  <properties>
    <jline.version>3.30.6</jline.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>contracts</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>sql-guard</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>metrics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>warehouse</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>local-stack</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>candor</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The launcher takes this jar's time as the time of the last build. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>dev.candor.cli.Candor</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
