package creditledger.reconciliation.repair;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Writes the entries of repairs, on a command node. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class RepairConfiguration {}
