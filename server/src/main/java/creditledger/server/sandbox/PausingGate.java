package creditledger.server.sandbox;

import creditledger.api.command.AccountCommand;
import creditledger.api.command.Decision;
import creditledger.api.command.Gate;
import creditledger.api.refusal.Problem;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Makes commands wait while the sandbox's clock moves, so that each is decided wholly before or after the move. */
final class PausingGate implements Gate {
    private static final int ALL = Integer.MAX_VALUE;

    /** A request keeps one permit until it is answered, which may be on another thread. */
    private final Semaphore permits = new Semaphore(ALL, true);

    private final Gate gate;

    PausingGate(Gate gate) {
        this.gate = gate;
    }

    /** Returns once no command, and no other move, is under way. */
    void pause() throws InterruptedException {
        permits.acquire(ALL);
    }

    void resume() {
        permits.release(ALL);
    }

    @Override
    public CompletableFuture<List<Decision>> pass(
            List<? extends AccountCommand> commands,
            Function<List<? extends AccountCommand>, CompletableFuture<List<Decision>>> next) {
        permits.acquireUninterruptibly();
        try {
            return gate.pass(commands, next).whenComplete((decisions, failure) -> permits.release());
        } catch (RuntimeException e) {
            permits.release();
            throw e;
        }
    }

    @Override
    public Map<Integer, Problem> refusals(List<? extends AccountCommand> commands) {
        return gate.refusals(commands);
    }

    @Override
    public Map<Integer, Problem> refusalsIfSent(List<? extends AccountCommand> commands) {
        return gate.refusalsIfSent(commands);
    }
}
