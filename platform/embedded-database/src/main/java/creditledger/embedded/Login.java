package creditledger.embedded;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Properties;

/** How to reach the database. It is kept in the data folder, for the next start and for other tools. */
record Login(int port, String password) {
    static final String HOST = "127.0.0.1";
    static final String USERNAME = "ledger";
    static final String DATABASE = "ledger";

    static Login generate() {
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        return new Login(0, HexFormat.of().formatHex(secret));
    }

    static Login read(Path file) throws IOException {
        Properties saved = new Properties();
        saved.load(new StringReader(Files.readString(file)));
        return new Login(Integer.parseInt(saved.getProperty("port")), saved.getProperty("password"));
    }

    void write(Path file, String username) throws IOException {
        PrivateFiles.write(file, """
                url=%s
                host=%s
                port=%s
                database=%s
                username=%s
                password=%s
                """.formatted(jdbcUrl(DATABASE), HOST, port, DATABASE, username, password));
    }

    /** The same port as last time, unless something else has taken it. */
    Login onFreePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return new Login(probe.getLocalPort(), password);
        } catch (IOException taken) {
            if (port == 0) {
                throw taken;
            }
            return new Login(0, password).onFreePort();
        }
    }

    String jdbcUrl(String database) {
        return "jdbc:postgresql://" + HOST + ":" + port + "/" + database;
    }

    @Override
    public String toString() {
        return jdbcUrl(DATABASE);
    }
}
