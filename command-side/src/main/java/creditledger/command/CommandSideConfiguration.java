package creditledger.command;

import creditledger.command.account.TenantAccount;
import creditledger.command.writer.WriterSettings;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.modelling.command.CommandTargetResolver;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** The command side: the aggregate, its writer and the write endpoints. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@EnableConfigurationProperties(WriterSettings.class)
public class CommandSideConfiguration {
    /** With no transaction manager, because a command commits with its batch and not by itself. */
    @Bean
    CommandBus commandBus() {
        return SimpleCommandBus.builder().build();
    }

    @Bean
    CommandTargetResolver accountOfCommand() {
        return TenantAccount.ACCOUNT_OF_COMMAND;
    }
}
