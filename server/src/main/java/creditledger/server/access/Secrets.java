package creditledger.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.entry.Sha256;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Makes secrets, and the hashes, signatures and keys that follow from them. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final int STRETCH_ITERATIONS = 210_000;

    private Secrets() {}

    static String random(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    /** Keys and tokens are long and random, so a fast hash is as safe as a slow one. */
    static String hash(String secret) {
        return HexFormat.of().formatHex(Sha256.of(secret));
    }

    static byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has HMAC-SHA256", e);
        }
    }

    /** An AES key from one that a person may have chosen. It is slow on purpose, because a backup lets anyone test guesses. */
    static byte[] stretch(String chosenKey, String salt) {
        try {
            var spec = new PBEKeySpec(chosenKey.toCharArray(), salt.getBytes(UTF_8), STRETCH_ITERATIONS, 256);
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                    .generateSecret(spec)
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has PBKDF2", e);
        }
    }
}
