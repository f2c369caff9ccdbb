package creditledger.api.event;

import creditledger.api.value.Operation;

/** An event in the life of a reservation or a charge. */
public sealed interface OperationEvent extends AccountEvent
        permits CreditsReserved,
                ReservationExtended,
                CreditsCaptured,
                CreditsCharged,
                ReservationReleased,
                ReservationExpired,
                CreditsRefunded,
                OutcomeReported {
    @Override
    Operation operation();

    @Override
    default String operationId() {
        return operation().id();
    }
}
