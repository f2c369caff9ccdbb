package creditledger.reconciliation.run;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Reconciliations and their findings, on a query node. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class ReconciliationConfiguration {}
