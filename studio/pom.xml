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

  <artifactId>quint-studio</artifactId>
  <description>A designer's tools: scenario tests, balance reports and printing</description>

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
      <artifactId>quint-art</artifactId>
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
      <artifactId>quint-journey</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
