server:
  address: 127.0.0.1
  port: 8080
  shutdown: graceful
  tomcat:
    # A single write holds no thread while it waits. Batches and reads do.
    threads.max: 2048
    processor-cache: 512
    accept-count: 1024
    max-connections: 20000
    max-keep-alive-requests: -1
    # A refused body up to this size leaves its connection open, if UnreadBodyValve can discard it in time.
    max-swallow-size: 64MB
    relaxed-path-chars: ["|"]
    relaxed-query-chars: ["|"]

spring:
  application.name: credit-ledger
  main:
    banner-mode: "off"
    log-startup-info: false
  lifecycle.timeout-per-shutdown-phase: 15s
  servlet.multipart.enabled: false
  servlet.encoding.enabled: false
  web.resources.add-mappings: false
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  autoconfigure.exclude:
    # Calls the vendor at every start.
    - org.axonframework.springboot.autoconfig.UpdateCheckerAutoConfiguration
    # A timer for every handler call.
    - org.axonframework.springboot.autoconfig.AxonTimeoutAutoConfiguration
    # Deserializes whatever class the data names.
    - org.axonframework.springboot.autoconfig.XStreamAutoConfiguration
    # Each side declares its own stores and transactions.
    - org.axonframework.springboot.autoconfig.AxonServerActuatorAutoConfiguration
    - org.axonframework.springboot.autoconfig.AxonServerAutoConfiguration
    - org.axonframework.springboot.autoconfig.AxonServerBusAutoConfiguration
    - org.axonframework.springboot.autoconfig.JdbcAutoConfiguration
    - org.axonframework.springboot.autoconfig.JpaAutoConfiguration
    - org.axonframework.springboot.autoconfig.JpaEventStoreAutoConfiguration
    - org.axonframework.springboot.autoconfig.TransactionAutoConfiguration
    - org.springframework.boot.data.autoconfigure.web.DataWebAutoConfiguration
    - org.springframework.boot.data.jpa.autoconfigure.DataJpaRepositoriesAutoConfiguration
    - org.springframework.boot.hibernate.autoconfigure.HibernateJpaAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.DataSourceInitializationAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.DataSourceTransactionManagerAutoConfiguration
    # AccessConfiguration builds the one short filter chain.
    - org.axonframework.springboot.autoconfig.SecurityAutoConfiguration
    - org.springframework.boot.security.autoconfigure.SecurityAutoConfiguration
    - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
    - org.springframework.boot.security.autoconfigure.actuate.web.servlet.ManagementWebSecurityAutoConfiguration
    - org.springframework.boot.security.autoconfigure.web.servlet.SecurityFilterAutoConfiguration
    - org.springframework.boot.security.autoconfigure.web.servlet.ServletWebSecurityAutoConfiguration
    - org.springframework.boot.security.oauth2.server.resource.autoconfigure.web.OAuth2ResourceServerWebSecurityAutoConfiguration
    # Kafka is set up only where a topic is named, and costs nothing otherwise.
    - org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration
    - org.springframework.boot.kafka.autoconfigure.metrics.KafkaMetricsAutoConfiguration
    # An observation for every request.
    - org.springframework.boot.webmvc.autoconfigure.WebMvcObservationAutoConfiguration
    # MonitoringConfiguration names the metrics and health checks that are wanted.
    - org.springframework.boot.data.autoconfigure.metrics.DataRepositoryMetricsAutoConfiguration
    - org.springframework.boot.health.autoconfigure.application.DiskSpaceHealthContributorAutoConfiguration
    - org.springframework.boot.health.autoconfigure.application.SslHealthContributorAutoConfiguration
    - org.springframework.boot.hibernate.autoconfigure.metrics.HibernateMetricsAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.health.DataSourceHealthContributorAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.metrics.DataSourcePoolMetricsAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.jvm.JvmMetricsAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.logging.logback.LogbackMetricsAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.ssl.SslMetricsAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.startup.StartupTimeMetricsListenerAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.system.SystemMetricsAutoConfiguration
    - org.springframework.boot.micrometer.metrics.autoconfigure.task.TaskExecutorMetricsAutoConfiguration
    - org.springframework.boot.micrometer.observation.autoconfigure.ObservationAutoConfiguration
    - org.springframework.boot.micrometer.observation.autoconfigure.ScheduledTasksObservationAutoConfiguration
    - org.springframework.boot.tomcat.autoconfigure.metrics.TomcatMetricsAutoConfiguration
    # ProblemValve answers whatever no controller did.
    - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration

axon:
  axonserver.enabled: false
  timeout.enabled: false
  serializer.general: jackson3

springdoc:
  paths-to-exclude: /console/**
  default-produces-media-type: application/json
  override-with-generic-response: false
  swagger-ui.disable-swagger-default-url: true

management:
  health.ping.enabled: false
  metrics.use-global-registry: false
  endpoint.health:
    probes.enabled: true
    # Only a caller with a key gets this far, except for these two groups.
    show-details: always
    group.readiness: {include: "readinessState,format", show-details: never}
    group.database: {include: "readinessState,format,reachable", show-details: never}
  endpoints.web:
    discovery.enabled: false
    exposure.include: health,prometheus

# Without a locale Java 17 would log each character of an id that is not ASCII as a question mark.
logging.charset: {console: UTF-8, file: UTF-8}
logging.pattern.correlation: "[%X{request_id:--}] "
logging.level:
  root: warn
  creditledger: info
  # These quote what they could not parse, which may be a URL with its password or an Authorization header.
  org.postgresql.Driver: "off"
  org.postgresql.util.PGPropertyUtil: "off"
  org.apache.coyote.http11.Http11Processor: warn
  # These repeat a failure that is reported in one line, or a client's mistake that the client is told of.
  org.springframework.boot.web.server.servlet.context: error
  org.springframework.web.servlet.PageNotFound: error
  org.springdoc.core.events: error
  org.flywaydb: error
  org.hibernate.orm.jdbc.error: error
