#include "fetch/browser/Settling.h"

#include "fetch/BlockSigns.h"
#include "fetch/PageText.h"

namespace jobwheel {
namespace {

/// Tickers and long polls never rest, and a challenge may work this long before it reloads.
constexpr Duration longestSettling = 10s;
/// A page that shows next to nothing is probably waiting on a timer.
constexpr Duration shellPatience = 5s;

} // namespace

bool Settling::isSettled(const HttpReply& page, bool networkBusy, Instant now)
{
    if (!canChangeItself(page) || now - m_arrived >= longestSettling)
        return true;
    const QByteArray text = visibleText(page.body);
    if (std::exchange(m_text, text) != text || networkBusy)
        m_changed = now;
    if (now - m_changed < m_quiet)
        return false;
    if (const auto sign = findBlockSign(page); sign && sign->kind == BlockKind::Challenge)
        return false;
    const bool filled = page.isSuccess() && (text.size() >= scantTextBytes || hasJobPostingData(page));
    return filled || now - m_arrived >= shellPatience;
}

} // namespace jobwheel
