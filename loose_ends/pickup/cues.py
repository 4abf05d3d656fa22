"""Phrases that show whether work is open. English is covered best; the rest are a few common forms."""

import re


def _any_of(words: str, unspaced: str = "") -> re.Pattern[str]:
    """`words` match between word boundaries, and `unspaced` anywhere. A `_` stands for a space."""
    pattern = rf"(?<!\w)(?:{'|'.join(words.split()).replace('_', ' ')})(?!\w)"
    return re.compile("|".join([pattern, *unspaced.split()]), re.IGNORECASE)


# What the user says.

CLOSING = _any_of(
    r"""thanks? thx ty cheers perfect brilliant lovely great awesome excellent nice love_it works worked
    working_now fixed solved sorted done finished all_(?:set|good) that(?:'s|_is)_(?:it|all) that_did_it
    (?:that|it)'ll_do got_it makes_sense lgtm sent filed posted submitted merged shipped published booked
    ordered said_yes bye gracias perfecto listo está_bien danke passt super merci parfait obrigad[oa] valeu
    grazie спасибо""",
    "ありがとう 助かり 谢谢 感谢 감사 고마워 👍 🙏 🎉",
)
ABANDONING = _any_of(
    r"""never_?mind nvm forget_(?:it|that|about) ^(?:oh,?_|wait,?_|no,?_|ok,?_)?(?:stop|cancel|abort)
    actually,?_no scrap_(?:it|that|this) scratch_that drop_(?:it|this|that) no_need not_needed
    no_longer_need\w* don't_(?:bother|need) not_worth ignore_(?:that|this|me) wrong_(?:chat|window)
    (?:found|did|fixed)_it(?:_myself)? myself changed_my_mind olvídalo déjalo vergiss_es hat_sich_erledigt
    laisse_tomber esquece""",
    "やっぱりいい もういい 算了",
)
DEFERRING = _any_of(
    r"""tomorrow later tonight for_now for_today next_(?:week|time|session) in_the_morning
    after_(?:the|lunch|dinner|work|my|that) this_(?:weekend|evening|afternoon)
    (?:mon|tues|wednes|thurs|fri)day (?:satur|sun)day (?:report|come|get|be|circle|check)_back
    back_(?:in|soon|after) brb (?:i|we)'ll (?:i|we)_will will_(?:try|test|check|send|do|ask|look)
    let_me_(?:think|chew|check|try|ask|see|find|get|test) sleep_on
    (?:have|got|need)_to_(?:go|run|ask|check|think) gotta to_be_continued park_(?:it|this) pause
    hold_(?:on|off) pick_(?:it|this)_up waiting_(?:on|for) the_rest good_start remind_me_to
    first_(?:ten|batch|half) once_(?:i|we|they|he|she) when_(?:i|we|they)_(?:get|have|hear) mañana luego
    después seguimos morgen später demain plus_tard amanhã depois domani завтра позже""",
    "明日 あとで 後で 続きは 明天 稍后 回头 내일 나중에",
)
COMPLAINING = _any_of(
    r"""^no(?:pe)?[,.] nope still same_(?:error|problem|thing|result|issue) wrong broken? worse
    fail(?:s|ed|ing) (?:does|did|is|was|wo|ca|do)n't_(?:work|help|fix|right|compile|load|run|match|start)\w*
    not_(?:working|right|quite|what|fixed) no_(?:luck|change|difference) now_(?:it|i_get|the|there)\S*
    crash\w* sigue todavía no_funciona immer_noch (?:geht|funktioniert)_nicht toujours marche_pas ainda""",
    "まだ 動かない 还是 不行 아직",
)
# The reply to these is about the user's text, so its words say nothing of the work itself.
TRANSFORMING = _any_of(
    r"""translat\w+ summari[sz]e summary tl;?dr rephrase reword rewrite_this proofread (?:make|turn)_this
    (?:write|draft)_(?:me_)?an?_(?:\w+_){0,2}(?:note|message|reply|email|text|poem|joke|caption|tweet)
    remind(?:er) tradu\w+ resum[ea] übersetz\w+ zusammenfass\w*""",
    "訳 要約 翻译 总结 번역",
)
LOOKING_UP = _any_of(
    r"""^(?:what|which|who|when|where|why|how|is|are|can_i|does|do|should|explain|define|difference|eli5)\S*"""
)

# What the assistant says.

REMAINING = _any_of(
    r"""still remain(?:s|ing)? (?:is|are|\d+|one|two|three|four)_(?:\w+_)?left left_to the_(?:rest|others)
    the_other_(?:\d+|two|three|four|five|six) (?:have|has)n't (?:have|has)_not not_(?:\w+_)?yet yet_to
    so_far (?:is|are|comes?|up)_next next_(?:step|up|is|comes|i|we)\S* next[:,]
    once_(?:you|they|it|that|the|we|their|i)\S* until_(?:we|you|they|the) send_me paste tell_me
    (?:i|we)(?:'ll)?_need waiting_(?:on|for) blocked (?:was|were|got)_rejected died
    (?:could|can)(?:n't|not|_not)_(?:find|get|reproduce|reach|finish|verify|access) unable_to placeholders?
    tbd unresolved untested unverified in_progress queued running_in_the_background starting_with
    first_(?:pass|half|batch|part) (?:i|we)'ll_(?:then_)?(?:write|do|add|finish|continue|see|start)
    (?:part_|step_|question_)?\d+_of_\d+
    (?:two|three|four|five|six|seven)_of_(?:the_)?(?:\d+|three|four|five|six|ten)
    (?:tests?|build|checks?)_(?:\w+_)?fail(?:s|ing)? ran_out_of timed_out todavía faltan? quedan?
    noch_(?:nicht|offen|zu) fehl(?:t|en) pas_encore il_reste ainda""",
    "残り まだ 未完 还没 还有 剩下 아직 남은",
)
DONE = _any_of(
    r"""^done all_(?:\w+_){0,3}(?:done|pass\w*|green|complete\w*|converted|finished) finished complete
    deployed (?:is|are)_(?:now_)?(?:installed|live|ready|fixed|done|working|in_place|saved) pushed merged
    published released reverted everything_(?:is|works|passes) listo hecho fertig erledigt terminé pronto""",
    "完了 完成 완료",
)
OFFERING = _any_of(
    r"""anything_else (?:would|do)_you_(?:like|want) ^want need_(?:any|more|help) shall_i should_i_also
    let_me_know (?:does|did)_(?:that|this)_(?:help|make|answer|work) makes?_sense
    (?:any|other|more)_questions (?:can|may)_i_help how_(?:about|can_i|are_you|is_your)
    what_(?:else|can_i|would_you_like) interested curious sounds?_good if_you(?:'d)?_(?:like|want) quieres
    algo_más noch_fragen möchtest sonst_noch autre_chose""",
    "他に ほかに 还有什么 其他问题",
)
# An offer that names alternatives, or asks which, is a decision to make.
CHOOSING = _any_of("or oder ou ^(?:which|who|when|where|how_many) ^what(?!_else|_can|_would)")
