package creditledger.server.access;

import creditledger.api.entry.Sha256;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes secrets and their hashes. They are long and random, so a fast hash is as safe as a slow one. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String random(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    static String hash(String secret) {
        return HexFormat.of().formatHex(Sha256.of(secret));
    }
}
