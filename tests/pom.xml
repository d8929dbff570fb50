<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.candor</groupId>
    <artifactId>candor</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>tests</artifactId>
  <description>Whole-pipeline tests.</description>

  <dependencies>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>planner-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>author-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>critic-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>answerer-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>evidence-sink</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>gateway</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.candor</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.rest-assured</groupId>
      <artifactId>rest-assured</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Built first, because the tests start its broker and database; none of its classes is needed. -->
      <groupId>dev.candor</groupId>
      <artifactId>local-servers</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <java.util.logging.manager>org.jboss.logmanager.LogManager</java.util.logging.manager>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>benchmark</id>
      <properties>
        <benchmark.parts>critic pipeline</benchmark.parts>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>
                    -Dproject.root="${maven.multiModuleProjectDirectory}" -classpath %classpath
                    -Djava.util.logging.manager=org.jboss.logmanager.LogManager -XX:+UseSerialGC
                    dev.candor.tests.bench.Benchmark ${benchmark.parts}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
