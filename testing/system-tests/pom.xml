<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>system-tests</artifactId>
  <description>A harness that runs the jar as a process, and the black-box tests that use it.</description>

  <properties>
    <skipped.tag>browser</skipped.tag>
  </properties>

  <dependencies>
    <!-- Has the jar built first, and keeps its classes off the class path. -->
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>server</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>embedded-database</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>1.3.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.kafka</groupId>
      <artifactId>spring-kafka-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-suite</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- These tests spend much of their time waiting for deadlines, leases and restarts. -->
          <forkCount>2</forkCount>
          <!-- Each suite gets a JVM of its own, so the nodes that its tests share start once, and stop when it ends. -->
          <reuseForks>false</reuseForks>
          <!-- That starts the two longest first. -->
          <runOrder>alphabetical</runOrder>
          <includes>
            <include>**/*Suite.java</include>
          </includes>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfork=${surefire.forkNumber}</argLine>
          <excludes>
            <exclude>**/*FaultsSuite.java</exclude>
          </excludes>
          <excludedGroups>${skipped.tag}</excludedGroups>
          <systemPropertyVariables>
            <junit.jupiter.execution.timeout.default>10m</junit.jupiter.execution.timeout.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that need Debian's postgresql, haproxy and gcc. -->
    <profile>
      <id>faults</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <excludes combine.self="override"/>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Also runs the console's tests, which need chromium, chromedriver and firefox on the PATH. -->
    <profile>
      <id>browser</id>
      <properties>
        <skipped.tag />
      </properties>
    </profile>
  </profiles>
</project>
