package creditledger.regions.link;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** What a command node does for regions: it guards homes, and keeps the other cells in step. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class LinkConfiguration {}
