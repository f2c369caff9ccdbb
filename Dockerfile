FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY . .
RUN mvn --batch-mode --quiet -DskipTests --projects server --also-make package

FROM eclipse-temurin:17-jre
RUN useradd --system ledger && install --directory --owner=ledger --mode=700 /data
COPY --from=build /build/server/target/credit-ledger.jar /credit-ledger.jar
USER ledger
ENV SERVER_ADDRESS=0.0.0.0 LEDGER_DATA_DIR=/data LOGGING_STRUCTURED_FORMAT_CONSOLE=ecs
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=50", "-jar", "/credit-ledger.jar"]
