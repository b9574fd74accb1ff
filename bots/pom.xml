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

  <artifactId>quint-bots</artifactId>
  <description>Seats players of the user's own, speaks to programs, and rates players</description>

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
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
  </dependencies>
</project>
