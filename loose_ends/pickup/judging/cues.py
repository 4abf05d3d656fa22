"""The forms that a sentence takes when it asks, offers, announces or admits. English is covered best."""

import re


def _forms(words: str, unspaced: str = "") -> re.Pattern[str]:
    """Compiles a pattern that matches `words` between word boundaries, and `unspaced` anywhere.

    A `_` in `words` stands for a space.
    """
    pattern = rf"(?<!\w)(?:{'|'.join(words.split()).replace('_', ' ')})(?!\w)"
    return re.compile("|".join([pattern, *unspaced.split()]), re.IGNORECASE)


# In a reply.
ANNOUNCING = _forms(
    r"""let_me(?!_know) let's i(?:'ll|_will|(?:'m|_am)_(?:going|about)_to) ^(?:now|next),?_i_need_to vou voy_a
    déjame je_vais ich_werde lass_mich сейчас_я""",
    "让我 我将 我来 ^(?:现在|接下来)，?我 てみます",
)
OFFERING = _forms(
    r"""(?:like|want)_me_to (?:shall|should|may|can)_(?:i|we) (?:ready|ok(?:ay)?)_to quer_que_eu quieres_que
    soll_ich (?:veux-tu|voulez-vous)_que_je""",
    "(?:需要|希望|想要|要不要|要)我 ましょうか",
)
ASKING = _forms(
    r"""(?:^|(?:please|[cw]ould_you|can_you|and|just)_)(?:give|tell|send|show)_me ^(?:paste|attach)_the
    (?:please|[cw]ould_you|can_you)_(?:provide|share|send|confirm|clarify|specify|choose|upload|paste|attach)
    let_me_know_(?:which|what(?:_\w+)?_you(?:'d|_w)\w*|where|the|your) i(?:'ll)?_need_(?:you|your|to_know)
    let_me_know_.*_so_i_can_(?:continue|proceed) i_need_.*_(?:before_i|from_you)
    once_you_(?:confirm|approve|send|provide|share) dime diga sag_mir dis-moi
    this_(?:plan|approach)_(?:look|sound)""",
    "请(?:您|你)?(?:告诉|提供|确认) 教えてください",
)
QUESTIONING = _forms(
    r"""^(?:\w+,_)?(?:which|what|where|when|who|how_(?:many|much|long)|(?:is|are|do|did)(?=_)) qual cuál
    qué welche[rsnm]? quel(?:le)?s? како[йе]""",
    "哪 什么 どちら どの",
)
ADMITTING = _forms(
    r"""i(?:_have_not|_haven't|_could_not|_couldn't|_(?:was|am)_(?:unable|not_able)|_wasn't_able|_ran_out)
    i_(?:did_not|didn't)_(?:get_to|finish|manage) (?:i|we)(?:'ve|_have)?_only(?!_changed|_touched)
    (?<!you_)(?<!you'll_)still_(?:fail\w*|broken|needs?|to_\w+)
    not_(?:yet_(?:done|implemented)|(?:done|finished|implemented)_yet) (?:remains?|left)_to_(?:do|be)
    comes?_next (?:tests?|build)_(?:is_|are_)failing no_pude não_consegui (?:todavía|ainda)_falta\w*
    fehlt_noch il_reste""",
    "还没(?:有)?(?:完成|做) 尚未完成 仍然失败 まだ.*ていません",
)
_ONLY_LOOKING = "look|check|review|analy|identif|need|notic|search|examin|tri"
REPORTING_DONE = _forms(
    rf"""(?:^|i_|(?:i|we)(?:'ve|_have)_(?:\w+ly_|also_|now_)?)(?!{_ONLY_LOOKING})\w{{2,}}ed
    i(?:'ve|_have)?_(?:made|wr[io]t+en?|built|set|put) ^(?:all_)?done (?:is|are|should|can)_now
    ^(?:it|the(?:_\w+){{1,2}})_now
    (?:works|working)_now ha(?:s|ve)_been_\w+ed listo pronto concluíd[oa] fertig erledigt terminé готово""",
    "已 现在.*(?:可以|应该) ました",
)
ALL_DONE = _forms(
    r"(?:all|everything)(?:_[\w']+){0,3}?_(?:done|complete\w*|finished|implemented|set) ^done todo_listo",
    "全部完成",
)
# It turns an offer or a question into a courtesy, and an admission into a remark.
OPTIONAL = _forms(
    r"""any\w* also else more further other another additional next(?=\W*$)(?<!come_next)(?<!comes_next) too
    explain break_\w+_down example summar\w+ walk show_you help(?:ful)? think sense clear happy
    the_same unrelated existing touch\w* más algo auch noch_(?:etwas|weitere) autre mais""",
    "其他 其它 更多 还 他に",
)
# It turns an admission into good news, or into obedience.
DENYING = _forms("no_tests? nothing_(?:is_)?(?:left|remains) as_(?:you_)?(?:asked|requested)")
CONDITIONAL = _forms("if whenever in_case si se falls wenn если", "如果 若 如有 あれば 場合")

# From the user.
_LATER = (
    r"(?:later|tomorrow|tonight|next_(?:week|time)|in_the_morning|after_(?:lunch|dinner)|(?!today)\w+day)"
)
DEFERRING = _forms(
    rf"""(?:continue|finish|resume|(?:come|get)_back|pick_\w+_up|the_rest|^more)\b[^.?!]{{0,40}}_{_LATER}
    (?:(?:let's|we'll|i'll)_(?:do|test|try|check|look|review)|leave_(?:it|this|that))\b[^.?!]{{0,40}}_{_LATER}
    (?:enough|stop|pause|stop_here)_for_(?:now|today|tonight) park_(?:it|this|that) to_be_continued brb
    seguimos continuamos morgen_weiter on_reprend""",
    "(?:明天|稍后|回头|下次)(?:再|继续) 続きは",
)
# What follows is then part of the order, and puts nothing off.
ORDERING = _forms("^(?:make|add|build)(?!.*(?:,|'ll|let's|the_rest)) remind")
GREETING = _forms(r"^(?:hi|hello|hey|good_\w+|hola|hallo|bonjour|olá)(?:_\w+)?\W*$", r"^你好\W*$")
THANKING = _forms(
    r"""thanks? thx cheers perfect great awesome nice ok(?:ay)? works worked (?:fixed|did|got)_it
    that's_(?:it|all) all_good bye gracias danke merci obrigad[oa] grazie спасибо""",
    "ありがとう 谢谢 감사 👍",
)
ABANDONING = _forms(
    r"^(?:never_?mind|nvm|(?:forget|scrap|drop|cancel)_(?:it|that)|stop$|olvídalo|vergiss_es)", "算了"
)
OBJECTING = _forms(r"but still not? \w+n't")
REDIRECTING = _forms("instead just please ^now [,.]_now let's", r"\? ？")
# The reply is then a text for someone else, and says nothing of the work.
DICTATING = _forms(
    r"""translat\w+ summari[sz]e rephrase re(?:word|write) proofread (?:make|turn)_this draft tradu\w+
    übersetz\w+ write_.{0,30}(?:note|message|reply|e-?mail|letter|poem|haiku|post|story|questions)""",
    "翻译 訳",
)
