package creditledger.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.CaptureCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.ExtendReservation;
import creditledger.api.command.GrantCredits;
import creditledger.api.command.KeyedCommand;
import creditledger.api.command.Overage;
import creditledger.api.command.RefundCredits;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.command.ReportUsage;
import creditledger.api.command.RevokeGrant;
import creditledger.api.entry.Entry;
import creditledger.api.entry.EntryHash;
import creditledger.api.event.EntryType;
import creditledger.api.value.Approval;
import creditledger.api.value.Balance;
import creditledger.api.value.Category;
import creditledger.api.value.Origin;
import creditledger.api.value.Outcome;
import creditledger.api.value.Price;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.DatabindException;

/** Data that a release has stored must open in every later one. Add to the frozen samples; never change them. */
class StoredFormatTest {
    @Test
    void frozenPayloadsReadAsTheEntriesThatWereHashed() throws Exception {
        String previous = EntryHash.START;
        List<Entry> read = new ArrayList<>();
        for (String line : frozen()) {
            String[] hashAndPayload = line.split(" ", 2);
            Entry entry = EntryCodec.decode("acme", read.size() + 1L, hashAndPayload[0], hashAndPayload[1]);
            assertThat(EntryHash.of(entry, previous)).as(line).isEqualTo(entry.hash());
            previous = entry.hash();
            read.add(entry);
        }
        assertThat(read).isEqualTo(SampleEntries.ofEveryKind());
        assertThat(read).map(entry -> entry.event().type()).containsOnly(EntryType.values());
    }

    @Test
    void entriesWithNoShortFormAreWrittenAsTheyWereFrozen() throws Exception {
        assertThat(SampleEntries.ofEveryKind())
                .filteredOn(entry -> ShortEvent.of(entry) == null)
                .map(entry -> entry.hash() + " " + EntryCodec.encode(entry))
                .isSubsetOf(frozen());
    }

    /** Each pair is one entry: as the first release stored it, and in its short form. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "event":{"type":"reserved","op":["job",3,"held",7,0,0,0,9,null,[]],"moves":[["hold","pay",7]]} \
        | "hold":["job","pay",7,9]
        "event":{"type":"captured","op":["job",2,"captured",0,5,0,3,9,null,[["pay",5]]],"moves":[["capture","pay",5]]} \
        | "capture":["job","pay",5,9,2,0]
        "event":{"type":"captured","op":["job",2,"captured",0,5,0,3,9,null,[["pay",5]]],"moves":[["capture","pay",5],["release","pay",2]]} \
        | "capture":["job","pay",5,9,2,2]
        "event":{"type":"charged","op":["job",3,"captured",0,5,0,3,null,null,[["pay",5]]],"moves":[["charge","pay",5]]} \
        | "charge":["job","pay",5]
        "event":{"type":"charged","op":["job",3,"captured",0,5,0,3,null,null,[["pay",5]],null,false,{"a":"b"}],"moves":[["charge","pay",5]]} \
        | "charge":["job","pay",5],"labels":{"a":"b"}
        """)
    void aShortFormReadsAsTheSameEntryAsTheLongOne(String longForm, String shortForm) {
        Entry entry = EntryCodec.decode("acme", 3, "", payloadWith(longForm));

        assertThat(EntryCodec.encode(entry)).isEqualTo(payloadWith(shortForm));
        assertThat(EntryCodec.decode("acme", 3, "", payloadWith(shortForm))).isEqualTo(entry);
        assertThat(entry.balance()).isEqualTo(new Balance(0, 0, 5, 5, 0, 0, 0, 0));
    }

    /** Two grants; an earlier partial capture; an outcome; a shortfall of 0. */
    @ParameterizedTest
    @ValueSource(strings = {"""
                "event":{"type":"reserved","op":["job",3,"held",7,0,0,0,9,null,[]],"moves":[["hold","pay",6],["hold","gift",1]]}""", """
                "event":{"type":"captured","op":["job",1,"captured",0,6,0,3,9,null,[["pay",6]]],"moves":[["capture","pay",5]]}""", """
                "event":{"type":"captured","op":["job",1,"captured",0,5,0,3,9,"started",[["pay",5]]],"moves":[["capture","pay",5]]}""", """
                "event":{"type":"charged","op":["job",3,"captured",0,5,0,3,null,null,[["pay",5]]],"moves":[["charge","pay",5]],"shortfall":0}"""})
    void anEventThatAShortFormWouldChangeKeepsItsLongOne(String longForm) {
        assertThat(EntryCodec.encode(EntryCodec.decode("acme", 3, "", payloadWith(longForm))))
                .isEqualTo(payloadWith(longForm));
    }

    @Test
    void aPayloadWithNoEventIsUnreadableLikeAnyOther() {
        assertThatThrownBy(() -> EntryCodec.decode("acme", 3, "", payloadWith("\"key\":\"job\"")))
                .isInstanceOf(DatabindException.class)
                .hasMessageContaining("The payload has no event");
    }

    private static String payloadWith(String event) {
        return "{\"at\":1,\"by\":\"app\"," + event + ",\"balance\":[0,0,5,5]}";
    }

    @Test
    void somethingThatALaterReleaseWroteIsNotSkipped() {
        String payload = EntryCodec.encode(SampleEntries.ofEveryKind().get(0));

        assertThatThrownBy(() -> EntryCodec.decode("acme", 1, "", payload.replace("\"granted\"", "\"teleported\"")))
                .hasMessageContaining("teleported");
        assertThatThrownBy(() -> EntryCodec.decode("acme", 1, "", payload.replace("\"by\"", "\"new\":1,\"by\"")))
                .hasMessageContaining("new");
    }

    @Test
    void aRetryAcrossAnUpgradeHasTheSameFingerprintAndDigest() {
        Origin origin = new Origin("key", "anyone", "why", Map.of("a", "1"));
        List<KeyedCommand> commands = List.of(
                new GrantCredits("acme", origin, "id", 1, SampleEntries.TIME, 50, Category.PAID, new Price(1, "EUR")),
                new AuthorizeCredits("acme", origin, "id", 1, 900),
                new CaptureCredits("acme", origin, "id", 1L, true, Overage.REFUSE),
                new ReleaseReservation("acme", origin, "id"),
                new ExtendReservation("acme", origin, "id", 1, 60),
                new ChargeCredits("acme", origin, "id", 1),
                new RefundCredits("acme", origin, "id", 1L, new Approval("ok", "support")),
                new RevokeGrant("acme", origin, "id", null),
                new ReportUsage("acme", origin, "id", Outcome.COMPLETED, 1L));

        assertThat(commands)
                .map(command -> HexFormat.of().formatHex(Probe.key(command).digest()) + " "
                        + Long.toHexString(Fingerprint.of(command)))
                .containsExactly(
                        "6ca09c35d716b5eec1a420dfcf042f 951385d1ba4117c8",
                        "97d813d00bd19424a704f3869ab59b 41d98a0c20b10fa7",
                        "90d892cc65287727c715e257425797 292df97c26aba8d4",
                        "c50eaf072db189cd95a54b377230b1 25db6d42e5bd797a",
                        "79bb92053dc7db93ed02cf48d60ca7 a09798a963c75552",
                        "ef3cce78192853a5a520444c8f1bee 76b164eac31cd813",
                        "778d840e15f66ce103fd00a5cee65d fc888b009791c1a0",
                        "530649845627363828a36f5d56336e 25db6d42e5bd797a",
                        "1d6ed4c9265009c296936f0eb5ab51 4b61fb6819b020");
    }

    private static List<String> frozen() throws IOException {
        try (InputStream samples = StoredFormatTest.class.getResourceAsStream("/frozen-entries.txt")) {
            return new String(samples.readAllBytes(), UTF_8).lines().toList();
        }
    }
}
