package creditledger.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Coded;
import creditledger.api.value.Ids;
import creditledger.api.value.Times;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.ZoneId;
import org.springframework.web.util.UriUtils;

/** Checks the ids and codes that arrive in paths and filters. */
public final class Parameters {
    private Parameters() {}

    public static String account(String account) {
        if (!Ids.isAccount(account)) {
            throw RefusedException.invalid("account", Ids.ACCOUNT_RULE);
        }
        return account;
    }

    /** An operation's or a grant's id, which may be one that the ledger made. */
    public static String reference(String field, String id) {
        if (!Ids.isReference(id)) {
            throw RefusedException.invalid(field, Ids.ACCOUNT_RULE);
        }
        return id;
    }

    /** Decodes percent-encoded UTF-8 strictly, because replacing the bytes that are not would make two ids into one. */
    public static String decode(String field, String encoded) {
        if (encoded.indexOf('%') < 0) {
            return encoded;
        }
        try {
            String bytes = ISO_8859_1
                    .decode(UTF_8.newEncoder().encode(CharBuffer.wrap(encoded)))
                    .toString();
            return UTF_8.newDecoder()
                    .decode(ISO_8859_1.encode(UriUtils.decode(bytes, ISO_8859_1)))
                    .toString();
        } catch (IllegalArgumentException | CharacterCodingException e) {
            throw RefusedException.invalid(field, "must be percent-encoded UTF-8");
        }
    }

    /** One of the values of a filter that takes several. */
    public static <E extends Enum<E> & Coded> E code(String field, Class<E> type, String text) {
        return Coded.find(type, text).orElseThrow(() -> RefusedException.invalid(field, Expected.of(type)));
    }

    /** An offset's "+" that nobody escaped arrives as a space. */
    public static ZoneId zone(String name) {
        return Times.zone(name.replace(' ', '+'))
                .orElseThrow(() -> RefusedException.invalid("time_zone", Times.ZONE_RULE));
    }
}
