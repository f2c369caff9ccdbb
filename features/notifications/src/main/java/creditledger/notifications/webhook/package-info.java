@NullMarked
package creditledger.notifications.webhook;

import org.jspecify.annotations.NullMarked;
