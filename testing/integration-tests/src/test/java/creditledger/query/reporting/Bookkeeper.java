package creditledger.query.reporting;

import creditledger.api.entry.Entry;
import creditledger.api.event.EntryType;
import creditledger.api.value.Grant;
import creditledger.api.value.GrantStatus;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out a close the slow way: forwards from an account's first entry, booking one posting at a time. */
final class Bookkeeper {
    private static final Map<Move, String> LINES = Map.of(
            Move.GRANT, "granted",
            Move.CAPTURE, "consumed",
            Move.CHARGE, "consumed",
            Move.REFUND, "refunded",
            Move.EXPIRE, "expired",
            Move.REVOKE, "revoked",
            Move.REISSUE_IN, "reissued",
            Move.REISSUE_OUT, "reissued");

    private final Map<String, BigInteger> figures = new TreeMap<>();
    private final Map<String, Book> books = new HashMap<>();
    private final Instant from;
    private final Instant to;

    private record Lot(String unit, BigInteger value) {}

    private static final class Book {
        Grant terms;
        List<Lot> lots;
        long gone;
        long passed;

        BigInteger worth(Lot lot, long credits) {
            return lot.value().multiply(BigInteger.valueOf(credits)).divide(BigInteger.valueOf(terms.amount()));
        }
    }

    private Bookkeeper(Instant from, Instant to) {
        this.from = from;
        this.to = to;
    }

    /** Each figure that is not 0, as "account grant category unit line figure". */
    static Stream<String> close(List<Entry> entries, Instant from, Instant to) {
        Bookkeeper keeper = new Bookkeeper(from, to);
        entries.forEach(keeper::book);
        return keeper.figures.entrySet().stream()
                .filter(figure -> figure.getValue().signum() != 0)
                .map(figure -> entries.get(0).account() + " " + figure.getKey() + " " + figure.getValue());
    }

    private void book(Entry entry) {
        List<Lot> inherited = new ArrayList<>();
        for (Posting posting : entry.event().postings()) {
            if (posting.move() == Move.GRANT || posting.move() == Move.REISSUE_IN) {
                open(entry.event().grant(), inherited);
            }
            Book book = books.get(posting.grantId());
            if (entry.event().grant() != null && entry.event().grant().id().equals(posting.grantId())) {
                book.terms = entry.event().grant();
            }
            boolean ended = book.terms.statusAt(entry.recordedAt()) != GrantStatus.ACTIVE;
            if (entry.event().type() == EntryType.REFUNDED && ended) {
                passThrough(entry, posting, book, inherited);
            } else if (LINES.containsKey(posting.move())) {
                long before = book.gone;
                book.gone -= posting.availableChange() + posting.pinnedChange();
                book.lots.forEach(
                        lot -> post(entry, posting, lot, book.worth(lot, before).subtract(book.worth(lot, book.gone))));
            }
        }
    }

    private void open(Grant terms, List<Lot> inherited) {
        Book book = new Book();
        book.terms = terms;
        book.gone = terms.amount();
        book.lots = new ArrayList<>(inherited);
        book.lots.add(new Lot("credits", BigInteger.valueOf(terms.amount())));
        if (terms.price() != null) {
            book.lots.add(new Lot(
                    terms.price().currency(), BigInteger.valueOf(terms.price().amount())));
        }
        books.put(terms.id(), book);
    }

    private void passThrough(Entry entry, Posting posting, Book book, List<Lot> inherited) {
        for (Lot lot : book.lots) {
            BigInteger value = book.worth(lot, book.passed + posting.amount()).subtract(book.worth(lot, book.passed));
            post(entry, posting, lot, posting.move() == Move.REFUND ? value : value.negate());
            if (posting.move() == Move.REISSUE_OUT && !lot.unit().equals("credits")) {
                inherited.add(new Lot(lot.unit(), value));
            }
        }
        book.passed += posting.move() == Move.REFUND ? 0 : posting.amount();
    }

    private void post(Entry entry, Posting posting, Lot lot, BigInteger owedChange) {
        String key = posting.grantId() + " "
                + books.get(posting.grantId()).terms.category().code() + " " + lot.unit() + " ";
        if (entry.recordedAt().isBefore(to)) {
            String line = entry.recordedAt().isBefore(from) ? "opening" : LINES.get(posting.move());
            boolean signed = line.equals("opening") || line.equals("reissued");
            figures.merge(key + line, signed ? owedChange : owedChange.abs(), BigInteger::add);
            figures.merge(key + "closing", owedChange, BigInteger::add);
        }
    }
}
