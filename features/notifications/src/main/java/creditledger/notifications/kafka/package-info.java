@NullMarked
package creditledger.notifications.kafka;

import org.jspecify.annotations.NullMarked;
