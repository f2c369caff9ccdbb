package creditledger.command.lane;

import java.time.Instant;
import org.axonframework.deadline.AbstractDeadlineManager;
import org.axonframework.messaging.ScopeDescriptor;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Makes an account's deadline durable as its wake-up, in the same commit as its entries. Cancelling does nothing: a
 * wake-up that comes early finds nothing due and moves itself, which costs far less than a write per capture.
 */
@Component
final class WakeUpDeadlines extends AbstractDeadlineManager {
    @Override
    public String schedule(Instant time, String name, @Nullable Object payload, ScopeDescriptor scope) {
        Draft draft = Draft.of(CurrentUnitOfWork.get().getMessage());
        draft.wakeBy(time);
        return draft.account();
    }

    @Override
    public void cancelSchedule(String name, String scheduleId) {}

    @Override
    public void cancelAll(String name) {}

    @Override
    public void cancelAllWithinScope(String name, ScopeDescriptor scope) {}
}
