<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>notifications</artifactId>
  <description>Tells others of entries: the feed, webhooks, low-balance alerts and Kafka.</description>

  <dependencies>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>query-side</artifactId>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>1.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.httpcomponents.client5</groupId>
      <artifactId>httpclient5</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-kafka</artifactId>
    </dependency>
  </dependencies>
</project>
