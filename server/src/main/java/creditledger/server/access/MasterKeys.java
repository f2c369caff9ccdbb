package creditledger.server.access;

import creditledger.server.settings.Settings;
import creditledger.store.SecretCipher;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that an operator holds outside the database, each of which seals a copy of the {@link DataKey}. */
final class MasterKeys {

    /** A shorter database password is taken to be one that could be guessed. */
    private static final int STRONG_PASSWORD_LENGTH = 24;

    private final List<SecretCipher> opening;
    private final List<SecretCipher> sealing;

    /**
     * Unless they are set, they are the admin key and a strong database password. A generated admin key differs between
     * nodes and is lost with a container, so beside it the password serves however short it is.
     */
    MasterKeys(Settings settings, AdminKey admin, String databasePassword, String salt) {
        List<String> given = settings.list("ledger.secret-keys").orElse(List.of());
        given.stream().findFirst().ifPresent(first -> Settings.checkedKey(first, "The first of LEDGER_SECRET_KEYS"));
        this.opening = Stream.concat(given.stream(), Stream.of(admin.key(), databasePassword))
                .filter(key -> !key.isEmpty())
                .distinct()
                .parallel()
                .map(key -> SecretCipher.withKey(Secrets.stretch(key, salt)))
                .toList();
        boolean passwordSeals =
                given.isEmpty() && (admin.file() != null || databasePassword.length() >= STRONG_PASSWORD_LENGTH);
        this.sealing = passwordSeals ? opening : opening.subList(0, 1);
    }

    List<String> seal(String dataKey) {
        return sealing.stream().map(cipher -> cipher.seal(dataKey)).toList();
    }

    Optional<String> open(List<String> copies) {
        return opening.stream().flatMap(cipher -> open(cipher, copies).stream()).findFirst();
    }

    /** True if there is one copy for each key that seals, and no other. */
    boolean sealExactly(List<String> copies) {
        return copies.size() == sealing.size()
                && sealing.stream().allMatch(cipher -> open(cipher, copies).isPresent());
    }

    private static Optional<String> open(SecretCipher cipher, List<String> copies) {
        return copies.stream()
                .flatMap(copy -> {
                    try {
                        return Stream.of(cipher.open(copy));
                    } catch (IllegalArgumentException sealedWithAnother) {
                        return Stream.empty();
                    }
                })
                .findFirst();
    }
}
