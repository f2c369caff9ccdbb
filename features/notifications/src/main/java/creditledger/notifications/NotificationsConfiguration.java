package creditledger.notifications;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** The feed, webhooks, low-balance alerts and Kafka, on a query node. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class NotificationsConfiguration {}
