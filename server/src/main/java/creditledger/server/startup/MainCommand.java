package creditledger.server.startup;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;

/** What the executable offers its subcommands. */
public interface MainCommand {
    /** The options that are settings, with those that follow a subcommand. Any other is a mistake. */
    String[] settingsWith(List<String> more);

    /** A node, not yet started, that sees these settings and no other, since any other could name a real database or broker. */
    SpringApplication isolated(Path dataDir, Map<String, String> settings);

    /** Starts a node that outlives the command, and returns the command's exit status. */
    int serve(SpringApplication application, ApplicationListener<ApplicationReadyEvent> welcome, String... options);
}
