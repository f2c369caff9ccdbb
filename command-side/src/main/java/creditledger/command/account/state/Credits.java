package creditledger.command.account.state;

import creditledger.api.value.Allocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Credits of several grants in the order in which they arrived. Each step costs only as much as it touches. */
public final class Credits {
    private final ArrayDeque<Allocation> runs = new ArrayDeque<>(1);

    public Credits(List<Allocation> credits) {
        credits.forEach(this::add);
    }

    public void add(Allocation credits) {
        Allocation last = runs.peekLast();
        if (last != null && last.grantId().equals(credits.grantId())) {
            runs.removeLast();
            runs.addLast(new Allocation(last.grantId(), last.amount() + credits.amount()));
        } else {
            runs.addLast(credits);
        }
    }

    int runs() {
        return runs.size();
    }

    /** The oldest credits, up to an amount. */
    public List<Allocation> first(long amount) {
        return take(runs.iterator(), amount);
    }

    /** The newest credits, newest first, up to an amount. */
    public List<Allocation> last(long amount) {
        return take(runs.descendingIterator(), amount);
    }

    public void removeFirst(long amount) {
        remove(amount, runs::removeFirst, runs::addFirst);
    }

    public void removeLast(long amount) {
        remove(amount, runs::removeLast, runs::addLast);
    }

    public List<Allocation> toList() {
        return List.copyOf(runs);
    }

    public Credits copy() {
        return new Credits(toList());
    }

    static List<Allocation> take(Iterator<Allocation> from, long amount) {
        List<Allocation> taken = new ArrayList<>(1);
        for (long left = amount; left > 0 && from.hasNext(); ) {
            Allocation run = from.next();
            taken.add(run.amount() <= left ? run : new Allocation(run.grantId(), left));
            left -= run.amount();
        }
        return taken;
    }

    private static void remove(long amount, Supplier<Allocation> pop, Consumer<Allocation> push) {
        for (long left = amount; left > 0; ) {
            Allocation run = pop.get();
            if (run.amount() > left) {
                push.accept(new Allocation(run.grantId(), run.amount() - left));
            }
            left -= run.amount();
        }
    }

    /** Removes the newest credits of one grant, up to an amount, and returns them. */
    public Allocation removeLastRun(long amount) {
        Allocation run = new Allocation(
                runs.getLast().grantId(), Math.min(amount, runs.getLast().amount()));
        removeLast(run.amount());
        return run;
    }
}
