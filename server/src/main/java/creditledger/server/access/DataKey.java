package creditledger.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import creditledger.server.settings.Settings;
import creditledger.server.settings.StartupException;
import creditledger.store.SecretCipher;
import java.sql.SQLException;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.postgresql.Driver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The random key from which every node derives the secrets that sign tokens and seal webhook secrets. The database holds
 * it only sealed with the {@link MasterKeys}, so a change of those rewrites one row and disturbs no running node.
 */
final class DataKey {

    private static final Logger LOG = LoggerFactory.getLogger(DataKey.class);

    private final JdbcClient sql;
    private final TransactionTemplate transaction;
    private final MasterKeys masterKeys;
    private final String key;

    DataKey(DataSource database, Settings settings, AdminKey admin) throws SQLException {
        this.sql = JdbcClient.create(database);
        this.transaction = new TransactionTemplate(new JdbcTransactionManager(database));
        String salt = sql.sql("select master_key_salt from ledger.access")
                .query(String.class)
                .single();
        this.masterKeys = new MasterKeys(settings, admin, passwordOf(database), salt);
        this.key = openOrCreate(settings.text("ledger.discard-secrets").orElse(""));
        rewriteSealedColumns("^whsec_", cipher()::seal);
    }

    SecretCipher cipher() {
        return cipherOf(key);
    }

    byte[] signingSecret() {
        return Secrets.hmac(key.getBytes(UTF_8), "signing");
    }

    /** A node whose keys have not changed writes nothing, so it can start while a synchronous standby is away. */
    private String openOrCreate(String discardCode) {
        while (true) {
            List<String> copies = sql.sql("select unnest(sealed_data_keys) from ledger.access")
                    .query((row, number) -> row.getString(1))
                    .list();
            boolean create = copies.isEmpty() || discardCodeOf(copies).equals(discardCode);
            String dataKey =
                    create ? Secrets.random(32) : masterKeys.open(copies).orElseThrow(() -> cannotOpen(copies));
            if ((!create && masterKeys.sealExactly(copies))
                    || Boolean.TRUE.equals(transaction.execute(status -> store(dataKey, copies, create)))) {
                return dataKey;
            }
        }
    }

    /** False if another node changed the copies first. */
    private boolean store(String dataKey, List<String> replacedCopies, boolean created) {
        boolean stored = sql.sql("update ledger.access set sealed_data_keys = ? where sealed_data_keys = ?::text[]")
                        .param(masterKeys.seal(dataKey).toArray(String[]::new))
                        .param(replacedCopies.toArray(String[]::new))
                        .update()
                > 0;
        if (stored && created && replacedCopies.isEmpty()) {
            retireClearSigningSecret(cipherOf(dataKey));
        } else if (stored && created) {
            discardSecrets(cipherOf(dataKey));
        }
        return stored;
    }

    private void retireClearSigningSecret(SecretCipher cipher) {
        String clear = sql.sql("select encode(signing_secret, 'hex') from ledger.access")
                .query(String.class)
                .single();
        sql.sql("""
                        update ledger.access set signing_secret = null, old_signing_secret = ?,
                          old_signing_secret_until = now() + make_interval(secs => ?)""").params(cipher.seal(clear), BrowserTokens.MAX_TTL_SECONDS).update();
    }

    /** Webhooks get secrets that nobody knows, so their receivers refuse deliveries, which wait until a rotation. */
    private void discardSecrets(SecretCipher cipher) {
        sql.sql("update ledger.access set old_signing_secret = null, old_signing_secret_until = null")
                .update();
        sql.sql("delete from ledger.secret_reply").update();
        rewriteSealedColumns("", lost -> cipher.seal("whsec_" + Secrets.random(22)));
        LOG.warn(
                "The sealed secrets were discarded: all browser tokens have ended, and every webhook needs a rotation");
    }

    /** The catalog names the columns, so a feature has a secret guarded by giving its column that type. */
    private void rewriteSealedColumns(String valuePattern, UnaryOperator<String> rewrite) {
        var columns = sql.sql("""
                        select attrelid::regclass::text, quote_ident(attname) from pg_attribute join pg_class c on c.oid = attrelid
                        where atttypid = 'ledger.sealed_secret'::regtype and c.relkind = 'r'""")
                .query((row, number) -> new Object[] {row.getString(1), row.getString(2)})
                .list();
        for (Object[] column : columns) {
            List<String> values = sql.sql("select %2$s from %1$s where %2$s ~ ?".formatted(column))
                    .param(valuePattern)
                    .query((row, number) -> row.getString(1))
                    .list();
            values.forEach(value -> sql.sql("update %1$s set %2$s = ? where %2$s = ?".formatted(column))
                    .params(rewrite.apply(value), value)
                    .update());
        }
    }

    private static SecretCipher cipherOf(String dataKey) {
        return SecretCipher.withKey(Secrets.hmac(dataKey.getBytes(UTF_8), "sealing"));
    }

    /** The code changes with the copies, so a setting that is left in place cannot discard the next secrets too. */
    private static String discardCodeOf(List<String> copies) {
        return Secrets.hash(String.join(",", copies)).substring(0, 12);
    }

    private static StartupException cannotOpen(List<String> copies) {
        return new StartupException(
                "The secrets of webhooks and browser tokens are sealed with a key that this node lacks."
                        + " Set LEDGER_SECRET_KEYS=<the key to use from now on>,<the earlier admin key, secret key or database password>."
                        + " If that is lost, stop all nodes and start one with LEDGER_DISCARD_SECRETS="
                        + discardCodeOf(copies)
                        + ", which ends all browser tokens and leaves every webhook in need of a rotation");
    }

    private static String passwordOf(DataSource database) throws SQLException {
        HikariDataSource pool = database.unwrap(HikariDataSource.class);
        return requireNonNull(Driver.parseURL(pool.getJdbcUrl(), null))
                .getProperty("password", requireNonNullElse(pool.getPassword(), ""));
    }
}
