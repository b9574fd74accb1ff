<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quint</groupId>
    <artifactId>quint-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>quint-bench</artifactId>
  <description>Benchmarks and baselines; not shipped</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-effects</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-saves</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-ai</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-net</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-bots</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-puzzles</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-client-swing</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.agent</artifactId>
      <classifier>runtime</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>1.37</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
