package creditledger.server.startup;

import java.util.List;
import org.springframework.boot.SpringApplication;

/** What the executable offers its subcommands. */
public interface MainCommand {
    /** The options that are settings, with those that follow a subcommand. Any other is a mistake. */
    String[] settingsWith(List<String> more);

    /** A node that has not been started. */
    SpringApplication application();

    /** Starts a node that outlives the command, and returns the command's exit status. */
    int serve(SpringApplication application, String[] options);
}
