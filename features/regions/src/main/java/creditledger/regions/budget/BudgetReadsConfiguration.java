package creditledger.regions.budget;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** What a query node does for regions: it shows budgets, and checks them against the other cells. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class BudgetReadsConfiguration {}
