<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>integration-tests</artifactId>
  <description>Tests of the modules together in one process, on real PostgreSQL.</description>

  <dependencies>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>command-side</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>regions</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>notifications</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>test-kit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>embedded-database</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Each test waits for its database about half the time, and none runs long enough to repay a better compiler. -->
          <forkCount>2</forkCount>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
