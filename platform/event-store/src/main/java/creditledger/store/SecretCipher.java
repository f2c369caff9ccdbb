package creditledger.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts the secrets that the ledger must be able to read back, so that a backup of the database gives none away. */
public interface SecretCipher {

    String seal(String secret);

    /** Throws {@link IllegalArgumentException} if the text was sealed with another key, or was changed since. */
    String open(String sealed);

    static SecretCipher withKey(byte[] key) {
        return new AesGcm(new SecretKeySpec(key, "AES"));
    }

    /** Sealed text is the Base64 of a random nonce, the ciphertext and its tag. */
    record AesGcm(SecretKeySpec key) implements SecretCipher {

        private static final int NONCE_BYTES = 12;
        private static final int TAG_BITS = 128;
        private static final SecureRandom RANDOM = new SecureRandom();

        @Override
        public String seal(String secret) {
            byte[] nonce = new byte[NONCE_BYTES];
            RANDOM.nextBytes(nonce);
            try {
                byte[] encrypted = cipher(Cipher.ENCRYPT_MODE, nonce).doFinal(secret.getBytes(UTF_8));
                ByteBuffer sealed = ByteBuffer.allocate(NONCE_BYTES + encrypted.length)
                        .put(nonce)
                        .put(encrypted);
                return Base64.getEncoder().encodeToString(sealed.array());
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("Every Java platform has AES-GCM", e);
            }
        }

        @Override
        public String open(String sealed) {
            byte[] bytes = Base64.getDecoder().decode(sealed);
            try {
                return new String(
                        cipher(Cipher.DECRYPT_MODE, bytes).doFinal(bytes, NONCE_BYTES, bytes.length - NONCE_BYTES),
                        UTF_8);
            } catch (GeneralSecurityException e) {
                throw new IllegalArgumentException("The secret was sealed with another key, or is damaged", e);
            }
        }

        private Cipher cipher(int mode, byte[] startsWithNonce) throws GeneralSecurityException {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, startsWithNonce, 0, NONCE_BYTES));
            return cipher;
        }

        @Override
        public String toString() {
            return "AES-GCM";
        }
    }
}
