<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>server</artifactId>
  <description>The one executable: roles, databases and access.</description>

  <dependencies>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>command-side</artifactId>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>query-side</artifactId>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>embedded-database</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-actuator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-security-oauth2-resource-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springdoc</groupId>
      <artifactId>springdoc-openapi-starter-webmvc-ui</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>credit-ledger</finalName>
  </build>
</project>
