package creditledger.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Signs text with the secret that all nodes share, so that any node can tell a forgery without asking the database. */
final class Signer {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SIGNATURE_BYTES = 16;

    private final SecretKeySpec secret;

    Signer(DataSource database) {
        byte[] shared = JdbcClient.create(database)
                .sql("select signing_secret from ledger.access")
                .query(byte[].class)
                .single();
        this.secret = new SecretKeySpec(shared, ALGORITHM);
    }

    /** The text, followed by its signature. */
    String sign(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(secret);
            return text + HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)), 0, SIGNATURE_BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has " + ALGORITHM, e);
        }
    }

    /** The text that was signed, if the signature is right. */
    Optional<String> verify(String signed) {
        String text = signed.substring(0, Math.max(0, signed.length() - 2 * SIGNATURE_BYTES));
        return MessageDigest.isEqual(sign(text).getBytes(UTF_8), signed.getBytes(UTF_8))
                ? Optional.of(text)
                : Optional.empty();
    }
}
