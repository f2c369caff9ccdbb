@NullMarked
package creditledger.notifications;

import org.jspecify.annotations.NullMarked;
