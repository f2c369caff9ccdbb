<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>creditledger</groupId>
    <artifactId>credit-ledger</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>client</artifactId>
  <description>A client for the ledger's API, on the JDK's HttpClient.</description>

  <properties>
    <error-prone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:UnannotatedSubPackages=creditledger.client.model</error-prone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>jakarta.annotation</groupId>
      <artifactId>jakarta.annotation-api</artifactId>
    </dependency>
    <!-- Only SandboxExtension needs it, and whoever uses that has it. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <version>7.27.0</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${project.basedir}/../../docs/openapi.json</inputSpec>
              <generatorName>java</generatorName>
              <!-- Only models are made, and this library's need nothing but Jackson's annotations. -->
              <library>restclient</library>
              <modelPackage>creditledger.client.model</modelPackage>
              <generateApis>false</generateApis>
              <generateSupportingFiles>false</generateSupportingFiles>
              <generateModelTests>false</generateModelTests>
              <generateModelDocumentation>false</generateModelDocumentation>
              <skipIfSpecIsUnchanged>true</skipIfSpecIsUnchanged>
              <quiet>true</quiet>
              <typeMappings>OffsetDateTime=Instant</typeMappings>
              <importMappings>java.time.OffsetDateTime=java.time.Instant</importMappings>
              <configOptions>
                <containerDefaultToNull>true</containerDefaultToNull>
                <hideGenerationTimestamp>true</hideGenerationTimestamp>
                <openApiNullable>false</openApiNullable>
                <useJackson3>true</useJackson3>
                <useJakartaEe>true</useJakartaEe>
                <useSpringBoot4>true</useSpringBoot4>
              </configOptions>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <CREDIT_LEDGER_JAR>${project.basedir}/../../server/target/credit-ledger.jar</CREDIT_LEDGER_JAR>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>example/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
