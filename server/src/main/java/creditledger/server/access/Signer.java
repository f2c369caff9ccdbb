package creditledger.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.store.DatabaseClock;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Signs text with the secret that all nodes share, so that any node can tell a forgery without asking the database. */
final class Signer {

    private static final int SIGNATURE_BYTES = 16;

    private final byte[] secret;
    private final Optional<OldSecret> oldSecret;
    private final DatabaseClock clock;

    /** The secret that signed before the data key was made, and when its last token expires. */
    private record OldSecret(String hex, Instant until) {}

    Signer(DataKey dataKey, DataSource database, DatabaseClock clock) {
        this.secret = dataKey.signingSecret();
        this.clock = clock;
        this.oldSecret = JdbcClient.create(database)
                .sql(
                        "select old_signing_secret, old_signing_secret_until from ledger.access where old_signing_secret_until > now()")
                .query((row, number) -> new OldSecret(
                        dataKey.cipher().open(row.getString(1)),
                        row.getTimestamp(2).toInstant()))
                .optional();
    }

    /** The text, followed by its signature. */
    String sign(String text) {
        return sign(secret, text);
    }

    /** The text as signed with each secret that is accepted, the current one first. */
    Stream<String> signWithEach(String text) {
        Stream<byte[]> old = oldSecret.stream()
                .filter(retired -> clock.instant().isBefore(retired.until()))
                .map(retired -> HexFormat.of().parseHex(retired.hex()));
        return Stream.concat(Stream.of(secret), old).map(accepted -> sign(accepted, text));
    }

    /** The text that was signed, if the signature is right. */
    Optional<String> verify(String signed) {
        String text = signed.substring(0, Math.max(0, signed.length() - 2 * SIGNATURE_BYTES));
        boolean genuine = signWithEach(text)
                .anyMatch(right -> MessageDigest.isEqual(right.getBytes(UTF_8), signed.getBytes(UTF_8)));
        return genuine ? Optional.of(text) : Optional.empty();
    }

    private static String sign(byte[] secret, String text) {
        return text + HexFormat.of().formatHex(Secrets.hmac(secret, text), 0, SIGNATURE_BYTES);
    }
}
