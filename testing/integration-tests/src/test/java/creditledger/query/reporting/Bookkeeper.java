package creditledger.query.reporting;

import static java.math.BigInteger.ZERO;

import creditledger.api.entry.Entry;
import creditledger.api.event.GrantEvent.GrantChargedBack;
import creditledger.api.value.Grant;
import creditledger.api.value.LabelFilter;
import creditledger.api.value.Move;
import creditledger.api.value.Posting;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out a close the slow way: forwards from an account's first entry, booking one posting at a time. */
final class Bookkeeper {
    private static final Map<Move, String> LINES = Map.ofEntries(
            Map.entry(Move.GRANT, "granted"),
            Map.entry(Move.CAPTURE, "consumed"),
            Map.entry(Move.CHARGE, "consumed"),
            Map.entry(Move.SETTLE, "consumed"),
            Map.entry(Move.REPAY, "consumed"),
            Map.entry(Move.REFUND, "refunded"),
            Map.entry(Move.UNSETTLE, "refunded"),
            Map.entry(Move.EXCHANGE_IN, "refunded"),
            Map.entry(Move.EXPIRE, "expired"),
            Map.entry(Move.REVOKE, "revoked"),
            Map.entry(Move.CHARGE_BACK, "revoked"),
            Map.entry(Move.REISSUE_IN, "reissued"));
    private static final Map<Move, String> LOSSES =
            Map.of(Move.EXPIRE, "expired", Move.REVOKE, "revoked", Move.REISSUE_OUT, "reissued");
    private static final Set<Move> UNBORROWS = Set.of(Move.UNBORROW, Move.EXCHANGE_OUT);

    private final Map<String, BigInteger> figures = new TreeMap<>();
    private final Map<String, Book> books = new HashMap<>();
    private final Map<Optional<LabelFilter>, List<Lot>> inheritedByRestriction = new HashMap<>();
    private final Instant from;
    private final Instant to;
    private Instant now = Instant.MIN;

    /**
     * @param sources the grants whose whole chargeback makes it worthless
     * @param lines what each line has ever added to what the lot owes
     */
    private record Lot(String unit, BigInteger value, List<String> sources, Map<String, BigInteger> lines) {
        Lot(String unit, BigInteger value, List<String> sources) {
            this(unit, value, new ArrayList<>(sources), new HashMap<>());
        }

        BigInteger line(String name) {
            return lines.getOrDefault(name, ZERO);
        }
    }

    private static final class Book {
        final List<Lot> lots = new ArrayList<>();
        Grant terms;
        long freeOrScheduled;
        long pinned;
        long borrowed;
        long passed;

        void move(Posting posting) {
            freeOrScheduled += posting.availableChange() + posting.scheduledChange();
            pinned += posting.pinnedChange();
            borrowed += posting.move() == Move.CHARGE_BACK ? posting.amount() : 0;
            borrowed -= UNBORROWS.contains(posting.move()) ? posting.amount() : 0;
        }

        long gone() {
            return terms.amount() - (freeOrScheduled + pinned - Math.min(borrowed, pinned));
        }

        long spentAndBorrowed() {
            return borrowed - Math.min(borrowed, pinned);
        }

        BigInteger worth(Lot lot, long credits) {
            return lot.value().multiply(BigInteger.valueOf(credits)).divide(BigInteger.valueOf(terms.amount()));
        }

        BigInteger worth(Lot lot, long first, long last) {
            return worth(lot, last).subtract(worth(lot, first));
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
        now = entry.recordedAt();
        if (entry.event() instanceof GrantChargedBack chargeback && chargeback.whole()) {
            books.values().forEach(book -> writeOff(book, chargeback.grant().id()));
        }
        List<Posting> left = new ArrayList<>(entry.event().postings());
        while (!left.isEmpty()) {
            Posting posting = left.remove(0);
            List<Posting> consequences = new ArrayList<>();
            boolean refund = "refunded".equals(LINES.get(posting.move()));
            while (!left.isEmpty()
                    && (UNBORROWS.contains(left.get(0).move())
                            || (refund && LOSSES.containsKey(left.get(0).move())))) {
                consequences.add(left.remove(0));
            }
            if (posting.move() == Move.GRANT || posting.move() == Move.REISSUE_IN) {
                entry.event().grants().stream()
                        .filter(grant -> grant.id().equals(posting.grantId()))
                        .forEach(this::open);
            }
            if (posting.move() == Move.UNEXPIRE) {
                spendExpired(books.get(posting.grantId()), left.remove(0));
            } else if (posting.ofAGrant()) {
                book(books.get(posting.grantId()), posting, consequences);
            }
        }
    }

    private void book(Book book, Posting posting, List<Posting> consequences) {
        long gone = book.gone();
        long unearned = book.terms.amount() + book.spentAndBorrowed();
        book.move(posting);
        consequences.forEach(book::move);
        for (Lot lot : book.lots) {
            post(book, lot, LINES.getOrDefault(posting.move(), "nothing"), book.worth(lot, book.gone(), gone));
            if (posting.move() == Move.CHARGE_BACK) {
                reverse(book, lot, "revoked", book.worth(lot, unearned, book.terms.amount() + book.spentAndBorrowed()));
                BigInteger notLost = lot.value().add(lot.line("expired")).add(lot.line("revoked"));
                reverse(book, lot, "revoked", notLost.min(ZERO));
            }
        }
        consequences.stream().filter(lost -> LOSSES.containsKey(lost.move())).forEach(lost -> passThrough(book, lost));
    }

    /** A region turns out to have spent credits that had expired at home, so their breakage becomes revenue. */
    private void spendExpired(Book book, Posting settled) {
        for (Lot lot : book.lots) {
            BigInteger value = book.worth(lot, book.gone() - settled.amount(), book.gone());
            post(book, lot, "expired", value);
            post(book, lot, "consumed", value.negate());
        }
    }

    private List<Lot> inherited(Grant terms) {
        return inheritedByRestriction.computeIfAbsent(
                Optional.ofNullable(terms.appliesTo()), unused -> new ArrayList<>());
    }

    private void open(Grant terms) {
        Book book = new Book();
        book.terms = terms;
        book.lots.addAll(inherited(terms));
        inherited(terms).clear();
        if (terms.price() != null) {
            book.lots.add(new Lot(
                    terms.price().currency(), BigInteger.valueOf(terms.price().amount()), List.of()));
        }
        book.lots.forEach(lot -> lot.sources().add(terms.id()));
        book.lots.add(new Lot("credits", BigInteger.valueOf(terms.amount()), List.of()));
        books.put(terms.id(), book);
    }

    private void passThrough(Book book, Posting lost) {
        for (Lot lot : book.lots) {
            BigInteger value = book.worth(lot, book.passed, book.passed + lost.amount());
            reverse(book, lot, LOSSES.get(lost.move()), value);
            if (lost.move() == Move.REISSUE_OUT && !lot.unit().equals("credits")) {
                inherited(book.terms).add(new Lot(lot.unit(), value, lot.sources()));
            }
        }
        book.passed += lost.amount();
    }

    private void writeOff(Book book, String chargedBack) {
        for (Lot lot : List.copyOf(book.lots)) {
            if (lot.sources().contains(chargedBack)) {
                reverse(
                        book,
                        lot,
                        "revoked",
                        lot.line("consumed").add(lot.line("refunded")).negate());
                post(book, lot, "expired", lot.line("expired").negate());
                post(
                        book,
                        lot,
                        "revoked",
                        lot.lines().values().stream()
                                .reduce(ZERO, BigInteger::add)
                                .negate());
                book.lots.remove(lot);
            }
        }
    }

    /** Revenue is reversed, and its value leaves at once under another line. */
    private void reverse(Book book, Lot lot, String line, BigInteger value) {
        post(book, lot, "refunded", value);
        post(book, lot, line, value.negate());
    }

    private void post(Book book, Lot lot, String line, BigInteger owedChange) {
        String key = book.terms.id() + " " + book.terms.category().code() + " " + lot.unit() + " ";
        lot.lines().merge(line, owedChange, BigInteger::add);
        if (now.isBefore(to)) {
            String shown = now.isBefore(from) ? "opening" : line;
            boolean subtracted = Set.of("consumed", "expired", "revoked").contains(shown);
            figures.merge(key + shown, subtracted ? owedChange.negate() : owedChange, BigInteger::add);
            figures.merge(key + "closing", owedChange, BigInteger::add);
        }
    }
}
