package creditledger.server.startup;

import creditledger.server.access.AdminKey;
import creditledger.server.region.CellSettings;
import creditledger.server.settings.Role;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** Checks what can be checked at once, before seconds are spent on starting a database. */
public final class Preflight implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    @Override
    public void initialize(ConfigurableApplicationContext context) {
        Settings settings = new Settings(context.getEnvironment());
        Role.of(settings);
        requireFreePort(Binder.get(context.getEnvironment()));
        var beans = context.getBeanFactory();
        beans.registerSingleton("settings", settings);
        beans.registerSingleton("cells", CellSettings.cells(settings));
        beans.registerSingleton("adminKey", AdminKey.of(settings));
    }

    private static void requireFreePort(Binder settings) {
        int port = settings.bind("server.port", Integer.class).get();
        InetAddress address = settings.bind("server.address", InetAddress.class).get();
        try {
            new ServerSocket(port, 1, address).close();
        } catch (IOException | IllegalArgumentException e) {
            throw new StartupException("It cannot listen on port " + port + " of " + address.getHostAddress() + " ("
                    + e.getMessage() + "). Set SERVER_PORT or SERVER_ADDRESS");
        }
    }
}
