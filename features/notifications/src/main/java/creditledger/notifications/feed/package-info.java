@NullMarked
package creditledger.notifications.feed;

import org.jspecify.annotations.NullMarked;
