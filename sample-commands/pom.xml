<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>sample-commands</artifactId>
  <!-- Apart from test-kit, which depends on command-side, so that command-side's own tests can use it. -->
  <description>Short ways to write commands in tests.</description>

  <dependencies>
    <dependency>
      <groupId>creditledger</groupId>
      <artifactId>shared-api</artifactId>
    </dependency>
  </dependencies>
</project>
